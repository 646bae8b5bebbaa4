export { fileMailedReply, markBounced } from './mailed-replies.js';
export { blockingSides } from './blocking.js';
export { managesChat, ownChat } from './participants.js';
export { countUnreadMessages } from './read-chats.js';
export { attachmentsOf, messageView, selectMessages } from './read-messages.js';
