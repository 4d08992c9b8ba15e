import { program } from './program.js';

try {
  await program().parseAsync();
} catch (error) {
  const showStack = process.env.SEG_DEBUG || !(error instanceof Error);
  console.error(showStack ? error : `error: ${error.message}`);
  process.exitCode = 1;
}
