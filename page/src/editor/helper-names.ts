// Which names a helper file may have: those that can follow `import`.

const KEYWORDS = `False None True and as assert async await break class continue def del elif else
except finally for from global if import in is lambda nonlocal not or pass raise return try while
with yield`.split(/\s/);

/** Why a file called `module`.py could not be imported, or null if it could. */
export function faultInHelperName(module: string): string | null {
  if (!/^[\p{L}_]/u.test(module)) return "Choose a name that starts with a letter, like houses.py.";
  if (KEYWORDS.includes(module) || module === "blockyard") {
    return `Python already uses the word ${module}. Try my_${module}.py.`;
  }
  return null;
}
