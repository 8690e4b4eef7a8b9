// Replaces the source of the `pyscript` package, which PyScript would write out and compile at each start.
// The build puts the package, compiled, into Python's library.
export const stdlib = "";
export const optional = "";
