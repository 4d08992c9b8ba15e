import { distance } from 'fastest-levenshtein';

const MAX_LISTED_NAMES = 24;

/**
 * Each row lists names of one concept in seg, PyTorch, Keras and Albumentations, in normalized form.
 * Where a name is in several rows, or several names of a row are valid, the first wins.
 */
const SYNONYMS = [
  'size kernelsize kernel filtersize',
  'stride strides',
  'groups numgroups',
  'activation act actlayer nonlinearity',
  'init kernelinitializer initializer',
  'heads numheads nhead',
  'rates atrousrates dilations',
  'expansion expandratio',
  'deviation std stddev',
  'size cropsize imagesize imgsz inputsize',
  'tile tilesize',
  'rate lr learningrate',
  'rate p dropoutrate',
  'batch batchsize',
  'steps maxsteps numsteps iterations maxiter',
  'epochs maxepochs numepochs',
  'minutes maxtime',
  'dilation dilationrate',
  'bias usebias',
  'classes numclasses nclasses classnames',
  'channels inchannels inchans inputchannels numchannels',
  'encoder encodername backbone',
  'pretrained encoderweights',
  'weights weight classweight classweights',
  'smoothing labelsmoothing',
  'loss criterion lossfn',
  'schedule scheduler lrscheduler',
  'warmup warmupratio warmupsteps',
  'augment augmentation augmentations transform transforms',
  'validateevery validationfreq valcheckinterval evalsteps',
  'trainable requiresgrad',
  'out output outputdir outputdirectory outdir',
  'ignore ignoreindex ignoreclass',
  'epsilon eps',
  'flip horizontalflip hflip',
  'seed randomstate',
].map((row) => row.split(' '));

const normalizeName = (name: string): string => name.toLowerCase().replace(/[_\- ]/g, '');

/** The valid name that means the same as `name`, or else the one at the smallest edit distance. */
export function findNearestName(name: string, validNames: readonly string[]): string {
  const normalized = normalizeName(name);
  const byNormalizedName = new Map(validNames.map((valid) => [normalizeName(valid), valid]));
  const synonyms = SYNONYMS.filter((row) => row.includes(normalized)).flat();
  const match = [normalized, ...synonyms].find((synonym) => byNormalizedName.has(synonym));
  if (match !== undefined) return byNormalizedName.get(match)!;
  const getDistance = (valid: string) => distance(normalized, normalizeName(valid));
  return validNames.reduce((best, valid) =>
    getDistance(valid) < getDistance(best) ? valid : best,
  );
}

/** The end of a message about an unknown name: the nearest valid name, and all if they are few. */
export function suggestName(name: string, validNames: readonly string[]): string {
  if (validNames.length === 0) return 'It has none.';
  const question = `Did you mean ${findNearestName(name, validNames)}?`;
  if (validNames.length > MAX_LISTED_NAMES) return question;
  return `${question} Valid: ${validNames.join(', ')}.`;
}
