import type { ModelDefinition } from '../../definition.js';
import { axialDeepLab } from './axial-deeplab.js';
import { biSeNetV2 } from './bisenet-v2.js';
import { ceNet } from './ce-net.js';
import { ddrNet } from './ddrnet.js';
import { deepCrack } from './deepcrack.js';
import { deepLabV3Plus } from './deeplab-v3-plus.js';
import { fcn } from './fcn.js';
import { fpn } from './fpn.js';
import { linkNet } from './linknet.js';
import { liteSeg } from './liteseg.js';
import { mobileVit } from './mobilevit.js';
import { pspNet } from './pspnet.js';
import { resUNet } from './res-unet.js';
import { segNet } from './segnet.js';
import { stdcSeg } from './stdc-seg.js';
import { unetPlusPlus } from './unet-plus-plus.js';

/** The networks that the five papers compare theirs with, and two more that are often used. */
export const COMPARED: ModelDefinition[] = [
  fcn,
  segNet,
  resUNet,
  unetPlusPlus,
  ceNet,
  deepCrack,
  pspNet,
  deepLabV3Plus,
  axialDeepLab,
  liteSeg,
  biSeNetV2,
  mobileVit,
  stdcSeg,
  ddrNet,
  fpn,
  linkNet,
];
