/** Every word that the shared components say. */
export const en = {
  buttonLabel: (text: string): string => `${text} button`,
  close: 'Close',
  optional: 'optional',
  loading: 'Loading...',
  tryAgain: 'Try again',
  showMore: 'Show more',
  loadFailed: 'This could not be loaded',
  chooseFile: 'Choose a file or drop it here',
  replaceFile: 'Replace',
};

export type Messages = typeof en;
