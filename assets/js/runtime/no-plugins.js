// Replaces PyScript's plug-ins (editor, terminal and so on), which it fetches even when they are off.
export default {};
