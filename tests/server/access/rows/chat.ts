import { employer, seeker } from '../cast.js';
import { ANY_ACCOUNT, BOTH_SIDES, MANAGERS } from '../rules.js';
import { once } from '../scene.js';
import { application, PAGE } from '../things.js';

const chat = once(async (scene) => {
  const [{ userId }, writer] = [await application(scene), await employer(scene)];
  const { chat } = await writer.createChat({ userId });
  await writer.sendMessage({ chatId: chat.id, text: 'Are you free on Monday?' });
  return chat;
});

const inChat = (input) => ({ may: BOTH_SIDES, input: { chatId: chat, ...input } });

export const rows = {
  createChat: { may: { ...BOTH_SIDES, seeker: 404 }, given: [application], input: { userId: seeker } },
  getChat: inChat(),
  listChats: { may: ANY_ACCOUNT, input: PAGE, shows: [chat, ['seeker', ...MANAGERS]] },
  countChats: { may: ANY_ACCOUNT },
  deleteChat: inChat(),
  blockChat: inChat(),
  unblockChat: inChat(),
  sendMessage: inChat({ text: 'Hello.' }),
  listMessages: inChat(PAGE),
  markMessagesRead: inChat(),
  countUnreadMessages: inChat(),
  countSentMessages: { may: ANY_ACCOUNT },
};
