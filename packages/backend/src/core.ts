// The packages that depend on this one import `@seg/core` from here, so that a page has one copy of it.
// See tsup.config.js. This entry point has no declarations, and is not for users.
export * from '@seg/core';
