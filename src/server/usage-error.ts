/** A mistake that the operator can mend. The command line prints its message and no stack. */
export class UsageError extends Error {}
