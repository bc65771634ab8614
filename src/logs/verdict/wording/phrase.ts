/**
 * A finding's words in one language. `{name}` is a value, and `[...]` is left out if a value in it is missing.
 * A value that is an empty string only switches its brackets on.
 */
export interface Phrase {
  /** The answer, in one line. */
  readonly title: string;
  /** What the lines themselves say. */
  readonly shows?: string;
  /** What follows from them and from Hadoop's source. */
  readonly inferred?: string;
  /** What they cannot tell, worded to follow the label "It cannot tell:". Why not is a sentence of its own. */
  readonly unknown?: string;
  /** What to look at next. */
  readonly next?: string;
}

export interface Wordings {
  readonly en: Phrase;
  readonly zh: Phrase;
}
