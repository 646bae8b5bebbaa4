import { z } from 'zod';
import { JOB_HOLDS } from '../operator-vocabulary.js';
import type { CallSchemas } from '../route.js';
import { byId, nothing } from './common.js';
import { typedUrl } from './profile-fields.js';

export const video = z.object({ kind: z.enum(['file', 'link']), url: z.string() });

const ownVideo = video.extend({
  /** That of an uploaded file. */
  name: z.string().nullable(),
  /** Set while the company's jobs are held, which hides the video too. */
  hold: z.enum(JOB_HOLDS).optional(),
});

export type Video = z.infer<typeof video>;
export type OwnVideo = z.infer<typeof ownVideo>;

const own = z.object({ video: ownVideo.nullable() });

export const videoCalls = {
  getOwnVideo: { summary: "Read the company's video, whatever its plan", input: nothing, reply: own },
  linkVideo: {
    summary: "On a paid plan, make a link the company's video",
    input: z.object({ url: typedUrl }),
    reply: own,
  },
  uploadVideo: {
    summary: "On a paid plan, upload the company's video. The file type is detected from the content.",
    transfer: 'upload',
    input: nothing,
    reply: own,
  },
  removeVideo: { summary: "Remove the company's video", input: nothing, reply: own },
  getCompanyVideo: {
    summary: "Read the video that a company's job pages show",
    input: byId,
    reply: z.object({ video: video.nullable() }),
  },
  getPublicVideo: {
    summary: 'Read an uploaded video, or a range of it, while its company has a paid plan',
    transfer: 'download',
    input: byId,
    reply: z.unknown(),
  },
} satisfies Record<string, CallSchemas>;
