/** A graph needs more of a device than it allows. The same work may fit in smaller pieces. */
export class TooLargeError extends Error {}
