import { randomBytes } from 'node:crypto';

/** It opens as an MP4 does, and does not play. */
export function mp4Bytes(size = 5000) {
  const bytes = randomBytes(size);
  bytes.write('\0\0\0\x18ftypisom\0\0\x02\0isomiso2', 'latin1');
  return bytes;
}

export async function uploadVideo(member, bytes = mp4Bytes(), name = 'Our team.mp4') {
  return (await member.uploadVideo({}, { file: new File([bytes], name) })).video;
}

/** A WebM that plays, recorded from a canvas in a browser's page. */
export async function recordedWebm(page) {
  const bytes = await page.evaluate(async () => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 320, height: 180 });
    const pen = canvas.getContext('2d');
    const recorder = new MediaRecorder(canvas.captureStream(), { mimeType: 'video/webm' });
    const parts = [];
    recorder.ondataavailable = ({ data }) => data.size > 0 && parts.push(data);
    recorder.start(100);
    for (let hue = 170; parts.length < 4; hue++) {
      pen.fillStyle = `hsl(${hue} 50% 40%)`;
      pen.fillRect(0, 0, 320, 180);
      await new Promise(requestAnimationFrame);
    }
    await new Promise((resolve) => ((recorder.onstop = resolve), recorder.stop()));
    return [...new Uint8Array(await new Blob(parts).arrayBuffer())];
  });
  return Buffer.from(bytes);
}
