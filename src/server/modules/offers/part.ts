import type { ModulePart } from '../../module-part.js';
import { applicationIdsOf } from '../applications/index.js';
import { withdrawOffersOfCompany, withdrawOpenOffer } from './offers.js';
import { mayReadOfferedFile, offersOf, selectOfferedFiles } from './views.js';

export const offersPart: ModulePart = {
  fileColumns: [['offerFiles', 'fileId']],
  letsRead: mayReadOfferedFile,
  filesSentTo: (context, userId) =>
    selectOfferedFiles(context).where('applications.userId', '=', userId).execute(),
  exports: {
    offers: {
      tables: ['offers'],
      read: async (context, userId) => offersOf(context, await applicationIdsOf(context, userId)),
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
  onCompanyClosing: withdrawOffersOfCompany,
};
