/** The address of any piece of the client but the first. */
export const LAZY_PART = /\/assets\/(?!frontend-)[^/]+\.wasm$/;
