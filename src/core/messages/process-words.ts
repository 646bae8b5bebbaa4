import type { HiringProcess } from '../contract/schemas/stages.js';
import { type LanguageCode, languageCodeOf } from '../domain/languages.js';

interface ProcessWords {
  title: string;
  steps: (count: number) => string;
  about: (duration: string) => string;
  answerWithin: (duration: string) => string;
  record: (count: number, duration: string) => string;
  kept: (percent: number) => string;
}

const WORDS: Record<LanguageCode, ProcessWords> = {
  en: {
    title: 'Hiring process',
    steps: (count) => (count === 1 ? '1 step' : `${count} steps`),
    about: (duration) => `about ${duration}`,
    answerWithin: (duration) => `Answer within ${duration}`,
    record: (count, duration) =>
      `Measured over ${count} candidates: typically ${duration} from application to final answer.`,
    kept: (percent) => `${percent}% of these promises were kept.`,
  },
  de: {
    title: 'Bewerbungsablauf',
    steps: (count) => (count === 1 ? '1 Schritt' : `${count} Schritte`),
    about: (duration) => `etwa ${duration}`,
    answerWithin: (duration) => `Antwortfrist: ${duration}`,
    record: (count, duration) =>
      `Gemessen an ${count} Bewerbungen: meist ${duration} bis zur endgültigen Antwort.`,
    kept: (percent) => `${percent} % dieser Fristen wurden eingehalten.`,
  },
  es: {
    title: 'Proceso de selección',
    steps: (count) => (count === 1 ? '1 paso' : `${count} pasos`),
    about: (duration) => `${duration} aprox.`,
    answerWithin: (duration) => `Respuesta en ${duration}`,
    record: (count, duration) =>
      `Medido con ${count} candidaturas: normalmente ${duration} hasta la respuesta final.`,
    kept: (percent) => `Se cumplió el ${percent} % de estos plazos.`,
  },
  fr: {
    title: 'Processus de recrutement',
    steps: (count) => (count === 1 ? '1 étape' : `${count} étapes`),
    about: (duration) => `environ ${duration}`,
    answerWithin: (duration) => `Réponse sous ${duration}`,
    record: (count, duration) =>
      `Mesuré sur ${count} candidatures\u00a0: en général ${duration} jusqu’à la réponse finale.`,
    kept: (percent) => `${percent}\u00a0% de ces délais ont été tenus.`,
  },
  pt: {
    title: 'Processo seletivo',
    steps: (count) => (count === 1 ? '1 etapa' : `${count} etapas`),
    about: (duration) => `cerca de ${duration}`,
    answerWithin: (duration) => `Resposta em até ${duration}`,
    record: (count, duration) =>
      `Medido com ${count} candidaturas: em geral ${duration} até a resposta final.`,
    kept: (percent) => `${percent}% desses prazos foram cumpridos.`,
  },
};

export function processWords(locale: string): ProcessWords {
  return WORDS[languageCodeOf(locale)];
}

export function formatDuration(count: number, unit: 'day' | 'week', locale: string): string {
  return count.toLocaleString(locale, { style: 'unit', unit, unitDisplay: 'long' });
}

/** Such as "3 steps, about 2 weeks". */
export function formatProcess(
  { steps, days }: Pick<HiringProcess, 'steps' | 'days'>,
  locale: string,
): string {
  const words = processWords(locale);
  if (days === null) return words.steps(steps.length);
  const duration =
    days % 7 === 0 || days > 10
      ? formatDuration(Math.round(days / 7), 'week', locale)
      : formatDuration(days, 'day', locale);
  return `${words.steps(steps.length)}, ${words.about(duration)}`;
}
