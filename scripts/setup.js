import { prepare, seg } from './prepare.js';

prepare('build types');
seg(['doctor']);
