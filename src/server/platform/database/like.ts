/** A pattern for `like … escape '!'` that finds this text anywhere, its wildcards taken as letters. */
export function containing(text: string): string {
  return `%${text.replace(/[!%_]/g, '!$&')}%`;
}
