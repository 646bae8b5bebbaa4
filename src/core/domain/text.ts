/** PostgreSQL refuses NUL, and half of a surrogate pair has no UTF-8 form. */
export function isStorableText(value: string): boolean {
  return !value.includes('\0') && !/\p{Surrogate}/u.test(value);
}

export function fullName(person: { firstName: string; lastName: string }): string {
  return `${person.firstName} ${person.lastName}`.trim();
}

/** Keeps the first spelling of each skill. */
export function distinctSkills(skills: string[]): string[] {
  const lowered = skills.map((skill) => skill.toLowerCase());
  return skills.filter((skill, index) => lowered.indexOf(skill.toLowerCase()) === index);
}
