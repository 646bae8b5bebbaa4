import { type ReactElement, useDeferredValue } from 'react';
import { Button } from '../../../../ui/primitives/button.js';
import { Form } from '../../../../ui/primitives/form.js';
import { Notice } from '../../../../ui/primitives/notice.js';
import { useForm } from '../../../../ui/primitives/use-form.js';
import { css } from '../../../../ui/styles/css.js';
import { row, stack } from '../../../../ui/styles/layout.js';
import { caption } from '../../../../ui/styles/text.js';
import { space } from '../../../../ui/styles/tokens.js';
import { toast } from '../../../app/toasts.js';
import { changesBetween } from '../../../app/typed-drafts.js';
import { CodeBlock } from '../../../components/controls/code-block.js';
import { DraftNotice } from '../../../components/forms/form-dialog.js';
import { Section } from '../../../components/layout/page.js';
import { type SiteProps, useSiteForm } from '../change-site.js';
import { boardOf, optionsOf } from './board-options.js';
import { stylesOf } from './colors.js';
import { LookFields } from './look-fields.js';
import { PlacementFields } from './placement-fields.js';
import { Preview } from './preview.js';
import { DEFAULT_PLACEMENT, policyOf, snippetOf } from './snippet.js';

const beside = css({
  display: 'grid',
  alignItems: 'start',
  gap: space(5),
  '@media (min-width:1100px)': { gridTemplateColumns: '230px minmax(0,1fr)' },
});

export function Builder(props: SiteProps): ReactElement {
  const { site } = props;
  const placing = useForm(DEFAULT_PLACEMENT);
  const [form, save] = useSiteForm('board', props, optionsOf, (values, latest) => ({
    board: boardOf(values, latest),
  }));
  const [placement, options] = [placing.values.value, form.values.value];
  const isUnsaved = changesBetween(optionsOf(site), options).length > 0;
  const isBoard = placement.element === 'job-board';
  const styles = stylesOf(options);

  return (
    <>
      <Section title="Put it on your site" description="Paste the snippet where the element should appear.">
        <PlacementFields site={site} form={placing} />
        <CodeBlock label="Snippet" code={snippetOf(location.origin, site, placement)} />
        {styles && <CodeBlock label="For your stylesheet" code={styles} />}
        <details>
          <summary>Does your site have a content security policy?</summary>
          <div className={stack(2)}>
            <p className={caption}>
              Add our address to these three directives.{' '}
              {isBoard && placement.way !== 'script'
                ? "Also pass your page's style nonce to the call, as &nonce=."
                : 'Nothing else is needed.'}
            </p>
            <CodeBlock label="Policy" code={policyOf(location.origin)} />
          </div>
        </details>
      </Section>
      <Section
        title="Look and behaviour"
        description="Saved choices reach your pages at their next load. The colour and corners go into your stylesheet, above."
      >
        <div className={beside}>
          <Form
            form={form}
            className={stack(3)}
            onSubmit={() => save().then(() => toast.success('Your choices are saved.'))}
            actions={
              <>
                {isUnsaved && <Notice>Only the preview shows these choices until you save them.</Notice>}
                <div className={row()}>
                  <Button type="submit" variant="primary" isBusy={form.isBusy.value}>
                    Save choices
                  </Button>
                  {isUnsaved && <Button onClick={form.draft.discard}>Undo</Button>}
                </div>
              </>
            }
          >
            <DraftNotice draft={form.draft} />
            <LookFields form={form} isBoard={isBoard} />
          </Form>
          <Preview key={site.version} site={site} placement={placement} options={useDeferredValue(options)} />
        </div>
      </Section>
    </>
  );
}
