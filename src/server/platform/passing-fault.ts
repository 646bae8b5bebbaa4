const NETWORK = /^(ECONN\w+|ETIMEDOUT|EPIPE|E(HOST|NET)UNREACH|EAI_AGAIN)$/;
const DISK = /^(ENOSPC|EDQUOT|EFBIG)$/;
const SQLITE = /^SQLITE_(BUSY|FULL|IOERR)/;
/** A lost connection, a lack of resources, a shutdown, a deadlock, and a standby that is not yet promoted. */
const POSTGRES = /^(08...|53...|57P..|40P01|25006)$/;
/** The driver gives these no code. */
const LOST_CONNECTION =
  /Connection terminated|timeout exceeded|is not queryable|connection has been discarded/;

/** Thrown where a service that the installation depends on fails to do its part. */
export class Outage extends Error {}

/** A lost or busy database or file store, or a full disk: a later try may work. */
export function isPassingFault(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const { code = '' } = error as NodeJS.ErrnoException;
  return (
    error instanceof Outage ||
    [NETWORK, DISK, SQLITE, POSTGRES].some((codes) => codes.test(code)) ||
    LOST_CONNECTION.test(error.message)
  );
}
