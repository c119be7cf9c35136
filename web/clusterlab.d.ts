/** Rows of numbers, or all values in row order. */
export type Points = readonly (readonly number[])[] | { data: Float64Array; dimensions: number };

export type MethodName = "kmeans" | "fcm";

export type StartRule = "kmeans++" | "random-partition" | "random-points" | "first-rows";

/** In `labels`, null is a point that has no cluster at the start. */
export type Start = StartRule | { labels: ArrayLike<number | null> } | { centers: Points };

export interface Options {
  /** Default "kmeans". */
  method?: MethodName;
  /** The number of clusters, 1 to 32. Required unless the start implies it. */
  k?: number;
  /** Default "kmeans++". */
  start?: Start;
  /** Any 32-bit unsigned integer. Default 1. */
  seed?: number;
  /** The fuzzifier, 1 to 100. Default 2, lowered if centres would coincide. */
  m?: number;
  /** Default "relocate". */
  emptyCluster?: "relocate" | "keep" | "drop";
  /** Default 1000. */
  maxIterations?: number;
  /** Fuzzy methods stop when no centre moves more than this share of the spread. Default 1e-9. */
  tolerance?: number;
}

export type Phase = "start" | "assign" | "update";

export interface HalfStep {
  phase: Phase;
  centers: number[][];
  objective: number;
}

export interface Notice {
  code: string;
  message: string;
}

export interface ClusterResult {
  method: MethodName;
  centers: number[][];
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

export type ErrorCode =
  "invalid-points" | "invalid-option" | "too-few-points" | "invalid-scene" | "too-large";

/** What a call throws on bad input. The instance works as before afterwards. */
export interface ClusterlabError extends Error {
  code: ErrorCode;
}

export interface Lab {
  cluster(points: Points, options: Options & { steps?: boolean }): ClusterResult;
}

export function load(): Promise<Lab>;
