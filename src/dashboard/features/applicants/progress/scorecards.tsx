import { X } from 'lucide';
import type { ReactElement, ReactNode } from 'react';
import { cancelScorecard } from '../../../../core/contract/routes/scorecards.js';
import type { Scorecard } from '../../../../core/contract/schemas/scorecards.js';
import { Badge } from '../../../../ui/primitives/badge.js';
import { Button } from '../../../../ui/primitives/button.js';
import { Dialog } from '../../../../ui/primitives/dialog.js';
import { css } from '../../../../ui/styles/css.js';
import { row, stack } from '../../../../ui/styles/layout.js';
import { caption } from '../../../../ui/styles/text.js';
import { color, hairline, space } from '../../../../ui/styles/tokens.js';
import { api } from '../../../app/session.js';
import { toastError } from '../../../app/toasts.js';
import { DialogButton } from '../../../components/controls/dialog-button.js';
import { typedText } from '../workspace-styles.js';
import { assessorName, SCORE_NAMES, standingOf } from './scorecard-words.js';

const frame = css({ overflowX: 'auto' });
const comparison = css({
  width: '100%',
  borderCollapse: 'collapse',
  '& caption': { paddingBottom: space(1), fontWeight: 600, textAlign: 'start' },
  '& :is(th,td)': {
    minWidth: '110px',
    padding: space(2, 3, 2, 0),
    borderTop: hairline,
    textAlign: 'start',
    verticalAlign: 'top',
  },
  '& tbody th': { color: color.muted, fontWeight: 400 },
});

function byStage(scorecards: Scorecard[]): Scorecard[][] {
  return [...new Set(scorecards.map(({ stage }) => stage?.id))].map((id) =>
    scorecards.filter(({ stage }) => stage?.id === id),
  );
}

function StandingBadge({ scorecard }: { scorecard: Scorecard }): ReactElement {
  const { label, tone } = standingOf(scorecard);
  return <Badge tone={tone}>{label}</Badge>;
}

function Comparison({ cards }: { cards: Scorecard[] }): ReactElement {
  const title = cards[0]?.stage?.name ?? 'Before any stage';
  const criteria = [
    ...new Set(cards.flatMap(({ verdict }) => verdict?.ratings.map(({ criterion }) => criterion) ?? [])),
  ];
  const line = (heading: string, cell: (card: Scorecard) => ReactNode): ReactElement => (
    <tr key={heading}>
      <th scope="row">{heading}</th>
      {cards.map((card) => (
        <td key={card.id}>{cell(card) ?? '–'}</td>
      ))}
    </tr>
  );
  const scoreText = (card: Scorecard, criterion: string): string | undefined => {
    const score = card.verdict?.ratings.find((rating) => rating.criterion === criterion)?.score;
    return score ? `${score} · ${SCORE_NAMES[score]}` : undefined;
  };
  return (
    <div className={frame} role="region" aria-label={title} tabIndex={0}>
      <table className={comparison}>
        <caption>{title}</caption>
        <thead>
          <tr>
            <td />
            {cards.map((card) => (
              <th key={card.id} scope="col">
                {assessorName(card)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {line('Recommendation', (card) => (
            <StandingBadge scorecard={card} />
          ))}
          {criteria.map((criterion) => line(criterion, (card) => scoreText(card, criterion)))}
          {line(
            'Noticed',
            ({ verdict }) =>
              verdict?.comment && (
                <p className={typedText} dir="auto">
                  {verdict.comment}
                </p>
              ),
          )}
        </tbody>
      </table>
    </div>
  );
}

export interface ScorecardsProps {
  name: string;
  scorecards: Scorecard[];
  mayCancel: boolean;
  onChange: () => void;
}

export function Scorecards({ name, scorecards, mayCancel, onChange }: ScorecardsProps): ReactElement | null {
  if (scorecards.length === 0) return null;
  const groups = byStage(scorecards);
  return (
    <div className={stack(2)}>
      <h3>Scorecards</h3>
      {groups.map((cards) => (
        <div key={cards[0]?.id}>
          {cards[0]?.stage && <p className={caption}>{cards[0].stage.name}</p>}
          <ul className={stack(1)}>
            {cards.map((card) => (
              <li key={card.id} className={row(1, 'space-between')}>
                {assessorName(card)}
                <span className={row(1)}>
                  {mayCancel && !card.submittedAt && (
                    <Button
                      variant="text"
                      isSmall
                      icon={X}
                      label={`No longer ask ${assessorName(card)}`}
                      onClick={() =>
                        void api.call(cancelScorecard, { id: card.id }).catch(toastError).finally(onChange)
                      }
                    />
                  )}
                  <StandingBadge scorecard={card} />
                </span>
              </li>
            ))}
          </ul>
        </div>
      ))}
      {scorecards.some(({ verdict }) => verdict) && (
        <DialogButton
          isSmall
          dialog={(close) => (
            <Dialog title="Scorecards" subtitle={name} isWide onClose={close}>
              <div className={stack(6)}>
                {groups.map((cards) => (
                  <Comparison key={cards[0]?.id} cards={cards} />
                ))}
              </div>
            </Dialog>
          )}
        >
          Read side by side
        </DialogButton>
      )}
    </div>
  );
}
