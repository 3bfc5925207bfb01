// The bindings that the build generates for the `frontend` crate.
export default function init(options: { module_or_path: string }): Promise<unknown>;
export function start(): void;
