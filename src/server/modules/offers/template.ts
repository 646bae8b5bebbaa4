import type { Context } from '../../context.js';

export async function readOfferTemplate({ db }: Context, companyId: string): Promise<string> {
  return (
    (
      await db
        .selectFrom('offerTemplates')
        .select('message')
        .where('companyId', '=', companyId)
        .executeTakeFirst()
    )?.message ?? ''
  );
}

export async function saveOfferTemplate({ db }: Context, companyId: string, message: string): Promise<void> {
  await db
    .insertInto('offerTemplates')
    .values({ companyId, message })
    .onConflict((conflict) => conflict.column('companyId').doUpdateSet({ message }))
    .execute();
}
