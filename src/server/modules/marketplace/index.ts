export { changeMarketplace, ownLogoUrl, readMarketplace } from './marketplace.js';
