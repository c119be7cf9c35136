/** Rows of numbers, or all values in row order. */
export type Points = readonly (readonly number[])[] | { data: Float64Array; dimensions: number };

export type MethodName = "kmeans" | "hartigan" | "fcm" | "pcm" | "gk" | "gg" | "lines" | "shells";

export type StartRule =
  | "kmeans++"
  | "random-partition"
  | "random-points"
  | "first-rows"
  | "spss"
  | "ward"
  | "sampled-lines"
  | "sampled-rings";

/** In `labels`, null is a point that has no cluster at the start. */
export type Start = StartRule | { labels: ArrayLike<number | null> } | GivenPrototypes;

/** Only "shells" uses `radii`, and only "lines" uses `directions`. */
export interface GivenPrototypes {
  centers: Points;
  radii?: ArrayLike<number>;
  directions?: Points;
}

export interface Options {
  /** Default "kmeans". */
  method?: MethodName;
  /** The number of clusters, 1 to 32. Required unless the start implies it. */
  k?: number;
  /** Default "kmeans++"; "sampled-lines" for "lines", and "sampled-rings" for "shells". */
  start?: Start;
  /** Any 32-bit unsigned integer. Default 1. */
  seed?: number;
  /** The fuzzifier, 1 to 100. Default 2, lowered if centres would coincide. */
  m?: number;
  /** Default "relocate". */
  emptyCluster?: "relocate" | "keep" | "drop";
  /** Default 1000. */
  maxIterations?: number;
  /** Fuzzy methods stop when no prototype moves more than this share of the spread. Default 1e-9. */
  tolerance?: number;
  /** "lines": the part of the distance to the centre in the distance, 0 to 1. Default 0. */
  blend?: number;
}

export type Phase = "start" | "assign" | "update";

/** Each list has one entry for each cluster. */
export interface Prototypes {
  centers: number[][];
  /** "gk" and "gg": d × d matrices, weighted with u^m. */
  covariances?: number[][][];
  /** "gg". */
  priors?: number[];
  /** "pcm": η, the squared distance at which a membership is ½. */
  scales?: number[];
  /** "shells". */
  radii?: number[];
  /** "lines": unit vectors. */
  directions?: number[][];
}

export interface HalfStep extends Prototypes {
  phase: Phase;
  /** Only in a warm-up: the method that runs it, and whose objective this is. */
  warmUp?: MethodName;
  objective: number;
}

export interface Notice {
  code: string;
  message: string;
}

export interface ClusterResult extends Prototypes {
  method: MethodName;
  /** Indices into `centers`. For fuzzy methods, the cluster of the largest membership. */
  labels: Int32Array;
  objective: number;
  iterations: number;
  outcome: "converged" | "iteration-limit";
  notices: Notice[];
  /** Fuzzy methods: the fuzzifier that was used. */
  m?: number;
  /** Fuzzy methods: n × k, in row order. */
  memberships?: Float64Array;
  /** Only with `steps: true`. */
  steps?: HalfStep[];
}

export interface Minimum extends Prototypes {
  objective: number;
  /** How many of the starts end here. */
  count: number;
  /** Null once the minima before this one hold 50 million labels in all. `seed` gives them. */
  labels: Int32Array | null;
  /** `cluster` with this seed and the census's other options ends here. */
  seed: number;
}

export interface Census {
  /** Best first. */
  minima: Minimum[];
  /** How many of the starts stopped at the iteration limit. */
  unconverged: number;
}

export interface Optimum {
  /** The least sum of squares that was found. */
  objective: number;
  labels: Int32Array;
  /** False if the time ran out first. */
  proven: boolean;
  /** No partition has a smaller sum of squares. */
  lowerBound: number;
}

/** Nodes 0 to n − 1 are the points, and merge i makes node n + i. */
export interface Merge {
  a: number;
  b: number;
  /** The rise in the sum of squares. SciPy's height is sqrt(2 · increase). */
  increase: number;
  size: number;
}

/** A measure is null where it is undefined, as for one cluster, and absent if it does not apply. */
export interface Validity {
  silhouette?: number | null;
  calinskiHarabasz?: number | null;
  partitionCoefficient?: number | null;
  partitionEntropy?: number | null;
  xieBeni?: number | null;
  fukuyamaSugeno?: number | null;
  hypervolume?: number | null;
  partitionDensity?: number | null;
  averagePartitionDensity?: number | null;
}

/** With a fuzzy `method`, the other three are needed too. */
export type Judged = { labels: ArrayLike<number> } & Partial<
  Pick<ClusterResult, "method" | "centers" | "memberships" | "m">
>;

export type ErrorCode =
  "invalid-points" | "invalid-option" | "too-few-points" | "invalid-scene" | "too-large";

/** What a call throws on bad input. The instance works as before afterwards. */
export interface ClusterlabError extends Error {
  code: ErrorCode;
}

export interface Lab {
  cluster(points: Points, options: Options & { steps?: boolean }): ClusterResult;
  /** Where many starts end. `starts` is 1 to 100,000, by default 1000. */
  census(points: Points, options: Options & { starts?: number }): Census;
  /** The least sum of squares, for up to 2,000 points. `timeLimit` is in seconds, by default 10. */
  optimum(points: Points, options: { k: number; timeLimit?: number }): Optimum;
  /** By rising increase. Up to 100,000 points, or 25,000 with more than four columns. */
  ward(points: Points): { merges: Merge[] };
  /** The silhouette takes up to 50,000 points. A larger fuzzy result gets the other measures. */
  validity(points: Points, result: Judged): Validity;
}

export function load(): Promise<Lab>;
