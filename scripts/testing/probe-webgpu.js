// In a process of its own, since a graphics driver that fails may take the process with it.
import { findAdapter } from '@seg/backend-webgpu/node';

await findAdapter();
