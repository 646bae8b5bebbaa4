export interface VideoTables {
  /** Either an uploaded file or a link. */
  companyVideos: { companyId: string; fileId: string | null; url: string | null };
}
