export type ImageUse = 'photo' | 'logo' | 'cover' | 'project';

export const IMAGE_TYPES = 'image/png,image/jpeg,image/webp,image/gif';

const SQUARE_PX = 512;
const WIDE_PX = 1600;

/** A photo fills its square, a logo fits inside its own, and any other image keeps its shape. */
function frameFor(use: ImageUse, { width, height }: ImageBitmap): { scale: number; canvas: OffscreenCanvas } {
  const side = use === 'photo' ? Math.min(width, height) : Math.max(width, height);
  const isSquare = use === 'photo' || use === 'logo';
  const scale = Math.min(1, (isSquare ? SQUARE_PX : WIDE_PX) / side);
  const [across, down] = isSquare ? [side, side] : [width, height];
  return { scale, canvas: new OffscreenCanvas(Math.ceil(across * scale), Math.ceil(down * scale)) };
}

/**
 * Makes a camera's picture small, and drops the place and time that it carries.
 * What the browser cannot draw is returned as it is, for the server to judge.
 */
export async function redrawImage(file: File, use: ImageUse): Promise<File> {
  const image = await createImageBitmap(file).catch(() => null);
  if (!image) return file;
  const { scale, canvas } = frameFor(use, image);
  const pen = canvas.getContext('2d');
  if (!pen) return file;
  // Most transparent logos are drawn for a light page.
  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingQuality = 'high';
  const [width, height] = [image.width * scale, image.height * scale];
  pen.drawImage(image, (canvas.width - width) / 2, (canvas.height - height) / 2, width, height);
  image.close();
  return new File(
    [await canvas.convertToBlob({ type: use === 'logo' ? 'image/png' : 'image/jpeg', quality: 0.9 })],
    use,
  );
}
