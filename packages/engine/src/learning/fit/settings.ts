// Every constant that decides what is found. docs/learning.md says how each was chosen.

/** An outcome or a feature with fewer events is not tested: the tests rest on large-sample theory. */
export const FEWEST_EVENTS = 5;
/** A link must have led to its outcome on this many exposures, so that one long burst proves nothing. */
export const FEWEST_SUCCESSES = 3;
/** The expected share of false links among the significant ones. */
export const FALSE_DISCOVERY_RATE = 0.05;
/** A parameter is worth keeping if it adds this much to twice the log-likelihood (Akaike's criterion). */
export const WORTH_A_PARAMETER = 2;
/** A step of a step function has two parameters, its place and its height. */
export const WORTH_A_STEP = 2 * WORTH_A_PARAMETER;
/** The kernel that the fit starts from counts for as much as this many outcomes. */
export const KERNEL_PRIOR_OUTCOMES = 8;
/** Bins of lag are no narrower than `within` over the first, and no wider than `within` over the second. */
export const FINEST_BINS = 1024;
export const COARSEST_BINS = 16;
/** Each echo's range of lag is this many times the one before, and this many of them lie beyond `within`. */
export const ECHO_RATIO = 4;
export const FAR_ECHOES = 3;

/** Rounds of expectation-maximisation: for the background alone, to scout for lags, with every link, and after a drop. */
export const BACKGROUND_ROUNDS = 4;
export const SCOUTING_ROUNDS = 6;
export const FULL_ROUNDS = 24;
export const REFIT_ROUNDS = 8;
export const MOST_REFITS = 5;
/** Rounds that measure the links found: with their kernels' bins joined, and then with the idle ones closed. */
export const JOINED_ROUNDS = 8;
export const TRIMMED_ROUNDS = 4;
