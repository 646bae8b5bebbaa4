import type { ModulePart } from '../../module-part.js';
import { withdrawOpenOffer } from './offers.js';
import { mayReadOfferedFile, offersOf, selectOfferedFiles } from './views.js';

export const offersPart: ModulePart = {
  fileColumns: [['offerFiles', 'fileId']],
  letsRead: mayReadOfferedFile,
  filesSentTo: (context, userId) =>
    selectOfferedFiles(context).where('applications.userId', '=', userId).execute(),
  exports: {
    offers: {
      tables: ['offers'],
      async read(context, userId) {
        const own = await context.db
          .selectFrom('applications')
          .select('id')
          .where('userId', '=', userId)
          .execute();
        return offersOf(
          context,
          own.map(({ id }) => id),
        );
      },
    },
  },
  candidateExports: {
    async offers(context, { applicationIds, fileIds }) {
      const offers = await offersOf(context, applicationIds);
      for (const { id } of offers.flatMap(({ files }) => files)) fileIds.add(id);
      return offers;
    },
  },
  onApplicationEnding: withdrawOpenOffer,
};
