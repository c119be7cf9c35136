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

/** A category is text with few different values. */
export type ColumnKind = "number" | "category" | "text";

/** A missing value is null. `unit` is the percent or currency sign that the numbers had. */
export type TableColumn =
  | { name: string; kind: "number"; unit?: string; values: (number | null)[] }
  | { name: string; kind: "category" | "text"; values: (string | null)[] };

/** How a file is written. Rows count from 1, as in a spreadsheet. */
export interface Dialect {
  /** Text files: a label such as "windows-1252". A byte-order mark overrules it. */
  encoding?: string;
  /** Text files. "" is for a file of one column. */
  separator?: "," | ";" | "\t" | "|" | " " | "";
  /** Workbooks: the sheet's name. */
  sheet?: string;
  /** The decimal mark of numbers that can be read in two ways, such as 1,234. */
  decimal: "." | ",";
  /** The row with the columns' names. 0 if there is none. */
  header: number;
  /** The last row of data. */
  lastRow: number;
}

/** What is not given is worked out from the file. */
export interface TableOptions extends Partial<Dialect> {
  /** Further marks of a missing value, such as "-99". */
  missing?: string[];
  /** By a column's name. */
  kinds?: Record<string, ColumnKind>;
}

/** Something that the file leaves open. The columns follow the first answer. */
export interface Question extends Notice {
  /** Read the file again with an answer's options to settle the question. */
  answers: { label: string; options: TableOptions }[];
}

export interface TableResult {
  columns: TableColumn[];
  rowCount: number;
  dialect: Dialect;
  /** What was skipped, missing or assumed. Each question has a notice too. */
  notices: Notice[];
  questions: Question[];
}

export type ErrorCode =
  | "invalid-points"
  | "invalid-option"
  | "too-few-points"
  | "invalid-table"
  | "invalid-scene"
  | "too-large";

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
  /** Reads a CSV, TSV or xlsx file of up to 200 MB. */
  readTable(bytes: ArrayBuffer | ArrayBufferView, options?: TableOptions): Promise<TableResult>;
}

export function load(): Promise<Lab>;
