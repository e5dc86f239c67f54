/** In pixels: the shape that chat apps show whole. */
export const PREVIEW = { width: 1200, height: 630 };

/** From the site's root. */
export const previewPath = (variant: string): string => `previews/${variant}.jpg`;
