// The worker, where Python runs.

export {};
