export { receiveMail } from './receive-mail.js';
