// What the site loads only when a request needs Python.

export { ready, work } from "./slices.ts";
export { Starting } from "./Starting.tsx";
