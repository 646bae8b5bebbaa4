import { expect, test } from 'vitest';
import { playerFor } from '../../src/core/domain/video-links.js';

const YOUTUBE = 'https://www.youtube-nocookie.com/embed/aqz-KE_bpKQ?autoplay=1';
const VIMEO = 'https://player.vimeo.com/video/76979871?autoplay=1&dnt=1';

test.each([
  ['https://www.youtube.com/watch?v=aqz-KE_bpKQ&t=4', YOUTUBE],
  ['https://youtu.be/aqz-KE_bpKQ?si=1', YOUTUBE],
  ['https://m.youtube.com/shorts/aqz-KE_bpKQ', YOUTUBE],
  ['https://vimeo.com/76979871', VIMEO],
  ['https://vimeo.com/76979871/8272103f6e', `${VIMEO}&h=8272103f6e`],
  ['https://player.vimeo.com/video/76979871?h=8272103f6e', `${VIMEO}&h=8272103f6e`],
  ['https://www.youtube.com/@tidewater', undefined],
  ['https://www.youtube.com/watch?v=../../logout', undefined],
  ['https://youtube.com.example.com/watch?v=aqz-KE_bpKQ', undefined],
  ['https://example.com/76979871', undefined],
])('%s plays at %s', (link, url) => {
  expect(playerFor(link)?.url).toBe(url);
});
