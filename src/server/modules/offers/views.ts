import type { SelectQueryBuilder } from 'kysely';
import type { OfferStatus } from '../../../core/contract/hiring-vocabulary.js';
import type { Offer } from '../../../core/contract/schemas/offers.js';
import { type Context, timestamp } from '../../context.js';
import { fromJson } from '../../platform/database/json-column.js';
import type { Tables } from '../../platform/database/schema.js';
import { setOf } from '../../platform/database/text-filter.js';
import type { Viewer } from '../companies/index.js';
import { withLink } from '../files/index.js';
import { isManagedBy } from '../jobs/index.js';
import type { OfferRow } from './tables.js';

export function statusOfOffer(context: Context, { status, expiresAt }: OfferRow): OfferStatus {
  return status === 'open' && expiresAt && expiresAt <= timestamp(context) ? 'expired' : status;
}

export async function offerViews(context: Context, rows: OfferRow[]): Promise<Offer[]> {
  if (rows.length === 0) return [];
  const files = await context.db
    .selectFrom('offerFiles')
    .innerJoin('files', 'files.id', 'fileId')
    .selectAll('files')
    .select('offerId')
    .where(
      'offerId',
      'in',
      setOf(
        context.engine,
        rows.map(({ id }) => id),
      ),
    )
    .orderBy('seq')
    .execute();
  return rows.map((row) => {
    const {
      id,
      applicationId,
      revision,
      message,
      startsOn,
      expiresOn,
      createdAt,
      endedAt,
      typedName,
      reason,
    } = row;
    return {
      ...{ id, applicationId, revision, message, startsOn, expiresOn, createdAt, endedAt, typedName, reason },
      status: statusOfOffer(context, row),
      salary: fromJson(row.salary),
      files: files.filter(({ offerId }) => offerId === id).map((file) => withLink(context, file)),
    };
  });
}

/** The latest first. */
export function offerRowsOf(context: Context, applicationIds: string[]): Promise<OfferRow[]> {
  return context.db
    .selectFrom('offers')
    .selectAll()
    .where('applicationId', 'in', setOf(context.engine, applicationIds))
    .orderBy('revision', 'desc')
    .execute();
}

export async function hasOpenOffer(context: Context, applicationId: string): Promise<boolean> {
  const [latest] = await offerRowsOf(context, [applicationId]);
  return latest !== undefined && statusOfOffer(context, latest) === 'open';
}

export async function offersOf(context: Context, applicationIds: string[]): Promise<Offer[]> {
  return offerViews(context, await offerRowsOf(context, applicationIds));
}

export function selectOfferedFiles({
  db,
}: Context): SelectQueryBuilder<Tables, 'offerFiles' | 'offers' | 'applications', { fileId: string }> {
  return db
    .selectFrom('offerFiles')
    .innerJoin('offers', 'offers.id', 'offerId')
    .innerJoin('applications', 'applications.id', 'applicationId')
    .select('fileId');
}

export async function isOfferedFile(
  context: Context,
  applicationId: string,
  fileId: string,
): Promise<boolean> {
  const offered = selectOfferedFiles(context)
    .where('fileId', '=', fileId)
    .where('applicationId', '=', applicationId)
    .where('withdrawnAt', 'is', null);
  return Boolean(await offered.executeTakeFirst());
}

export async function mayReadOfferedFile(context: Context, reader: Viewer, fileId: string): Promise<boolean> {
  const offered = selectOfferedFiles(context)
    .where('fileId', '=', fileId)
    .where((eb) =>
      eb('applications.userId', '=', reader.userId).or(
        eb('withdrawnAt', 'is', null).and(isManagedBy(reader, 'applications')),
      ),
    );
  return Boolean(await offered.executeTakeFirst());
}
