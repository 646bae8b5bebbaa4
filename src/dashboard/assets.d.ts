/** The address of a package's prebuilt file, which the build copies. */
declare module 'asset:*' {
  const url: string;
  export default url;
}
