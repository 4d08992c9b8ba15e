export const FORMATS = ['masks', 'labelme', 'coco', 'yolo', 'cvat'] as const;
export type Format = (typeof FORMATS)[number];
