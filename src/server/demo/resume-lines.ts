import type { DemoCandidate } from './candidates.js';
import type { ResumeLine } from './resume-pdf.js';

const wrapped = (text?: string | null): string[] => text?.match(/\S.{0,80}(?=\s|$)/g) ?? [];

function years({ startDate, endDate }: { startDate?: string | null; endDate?: string | null }): string {
  return `${startDate?.slice(0, 4)} - ${endDate?.slice(0, 4) ?? 'present'}`;
}

function section(title: string, lines: ResumeLine[]): ResumeLine[] {
  return lines.length > 0 ? ['', { bold: title, size: 15 }, ...lines] : [];
}

export function resumeLines({ email, profile }: DemoCandidate): ResumeLine[] {
  const { headline, summary, skills, work = [], education = [] } = profile;
  const positions = work.flatMap((position) => [
    '',
    { bold: `${position.title}, ${position.company}`, size: 12 },
    years(position),
    ...wrapped(position.description),
  ]);
  return [
    headline,
    email,
    '',
    ...wrapped(summary),
    ...section('Experience', positions.slice(1)),
    ...section(
      'Education',
      education.map((entry) => `${entry.field}, ${entry.school}, ${years(entry)}`),
    ),
    ...section('Skills', [skills.join(', ')]),
  ];
}
