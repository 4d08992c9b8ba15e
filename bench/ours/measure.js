import { measure } from '@seg/measure';
import { serve } from './serve.js';
import { testMask } from './test-files.js';

const mask = await testMask(0);
await serve(() => measure(mask));
