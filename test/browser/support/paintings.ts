import type { Page } from '@playwright/test';

const ridge = (fill: string, points: string) => `<path fill="${fill}" d="M0 900V${points}V900z"/>`;

const sky = (...colours: string[]) =>
  `<linearGradient id="sky" x2="0" y2="1">${colours.map((colour, index) => `<stop offset="${index / 4}" stop-color="${colour}"/>`).join('')}</linearGradient>` +
  '<rect width="1600" height="900" fill="url(#sky)"/>';

const bust = (ground: string, coat: string, hair: string) =>
  `<rect width="900" height="900" fill="${ground}"/><path fill="${coat}" d="M110 900q20-270 340-280 320 10 340 280z"/>` +
  `<ellipse cx="450" cy="410" rx="190" ry="230" fill="#e6b98f"/><path fill="#241d15" d="${hair}"/>` +
  '<path stroke="#241d15" stroke-width="22" stroke-linecap="round" fill="none" d="M340 420h60m100 0h60M395 540q55 25 110 0"/>';

/** Each with its width. All are 900 high. */
const PAINTINGS = {
  harbour: [
    1600,
    sky('#2b2350', '#b8485a', '#f6b45c') +
      '<circle cx="1090" cy="470" r="95" fill="#ffe9b0"/>' +
      ridge('#4a2c4f', '430L170 330 300 400 430 300 640 470 760 520H1600') +
      ridge('#1f3b57', '520H1600') +
      '<path stroke="#f6b45c" stroke-width="7" d="M990 545h200m-160 30h130m-100 32h70"/>' +
      '<path fill="#15121f" d="M690 530h280l-45 55H735zm125-10V300l115 205zm-15 0V350l-85 165zM0 560h420v18H0zm60 0h14v90H60zm150 0h14v90h-14zm160 0h14v90h-14z"/>',
  ],
  temple: [
    1600,
    sky('#0e2233', '#1f5a63', '#9fc7a5') +
      '<circle cx="380" cy="370" r="60" fill="#f1f3d8"/>' +
      ridge('#16403f', '520L240 440 480 520 1150 470 1380 380 1600 470') +
      '<path fill="#0b1a1c" d="M800 270l110 70H860v35l120 60H880v40l170 65H910v90H690v-90H550l170-65v-40H620l120-60v-35h-50z"/>' +
      '<path fill="#f6b45c" d="M778 560h44v70h-44z"/>' +
      ridge('#0b1a1c', '640L800 615 1600 650'),
  ],
  sorceress: [
    900,
    bust('#2f6f73', '#7a1f3d', 'M230 620q-50-470 220-470t220 470q-20-230-90-320-130 40-260 0-70 90-90 320z'),
  ],
  pirate: [
    900,
    bust(
      '#c98a2b',
      '#8f2417',
      'M120 310q150-30 200-190 130-60 260 0 50 160 200 190-330 70-660 0zM300 520q150 110 300 0-20 190-150 200-130-10-150-200z',
    ),
  ],
} as const;

/** A picture to bring to the table, as large as a camera's. */
export async function painting(page: Page, name: keyof typeof PAINTINGS, mimeType = 'image/jpeg') {
  const [width, shapes] = PAINTINGS[name];
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} 900" width="${width * 2}" height="1800">${shapes}</svg>`;
  const url = await page.evaluate(
    async ([source, type]) => {
      const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(source)}` });
      await image.decode();
      const canvas = Object.assign(document.createElement('canvas'), {
        width: image.width,
        height: image.height,
      });
      canvas.getContext('2d')?.drawImage(image, 0, 0);
      return canvas.toDataURL(type);
    },
    [svg, mimeType] as const,
  );
  return {
    name: `${name}.${mimeType.slice(6)}`,
    mimeType,
    buffer: Buffer.from(url.slice(url.indexOf(',') + 1), 'base64'),
  };
}

export type PictureFile = Awaited<ReturnType<typeof painting>>;

/** Pastes or drops a file on the page, as the browser would. */
export const hand = (page: Page, how: 'paste' | 'drop', { name, mimeType, buffer }: PictureFile) =>
  page.evaluate(
    ([type, fileName, fileType, base64]) => {
      const data = new DataTransfer();
      data.items.add(
        new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], fileName, { type: fileType }),
      );
      const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      document.activeElement?.dispatchEvent(
        type === 'paste' ? new ClipboardEvent(type, options) : new DragEvent(type, options),
      );
    },
    [how, name, mimeType, buffer.toString('base64')] as const,
  );
