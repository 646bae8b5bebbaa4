import type { User } from '../../../core/contract/schemas/profiles.js';
import { fullName } from '../../../core/domain/text.js';

/** The schema has no null: what is not stated is left out. */
function stated(fields: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(fields).filter(([, value]) => (Array.isArray(value) ? value.length > 0 : value)),
  );
}

/** The bullet points that end a text are its highlights. */
function splitStory(text: string | null): { opening: string; highlights: string[] } {
  const lines = text?.split('\n') ?? [];
  const highlights: string[] = [];
  while (/^[•*-] /.test(lines.at(-1) ?? '')) highlights.unshift(lines.pop()?.slice(2) ?? '');
  return { opening: lines.join('\n').trim(), highlights };
}

export function jsonResumeOf(user: User): Record<string, unknown> {
  const website = user.links.find(({ label }) => !label);
  return stated({
    $schema: 'https://raw.githubusercontent.com/jsonresume/resume-schema/v1.0.0/schema.json',
    basics: stated({
      name: fullName(user),
      label: user.headline,
      // Any other photo's link expires.
      image: user.visibility === 'public' && user.photoUrl,
      email: user.email,
      phone: user.phone,
      url: website?.url,
      summary: user.summary,
      location: user.country && { countryCode: user.country },
      profiles: user.links
        .filter((link) => link !== website)
        .map(({ label, url }) => stated({ network: label, url })),
    }),
    work: user.work.map(({ title, company, description, ...dates }) => {
      const { opening, highlights } = splitStory(description);
      return stated({ name: company, position: title, ...dates, summary: opening, highlights });
    }),
    education: user.education.map(({ school, degree, field, ...dates }) =>
      stated({ institution: school, studyType: degree, area: field, ...dates }),
    ),
    skills: user.skills.map((name) => ({ name })),
    languages: user.languages.map(({ name, level }) => stated({ language: name, fluency: level })),
    projects: user.projects.map(({ title, description, link, startDate, endDate }) => {
      const { opening, highlights } = splitStory(description);
      return stated({ name: title, description: opening, highlights, url: link, startDate, endDate });
    }),
  });
}
