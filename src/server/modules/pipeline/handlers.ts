import type { JobSetup, pipelineCalls } from '../../../core/contract/schemas/pipeline.js';
import { aside, type Context } from '../../context.js';
import type { Handlers } from '../../http/handler.js';
import { moveToStage, only, setRejectionReason, setStages } from '../applications/index.js';
import { membersOf } from '../companies/index.js';
import {
  type Employer,
  readJobTeam,
  readOwnSummary,
  readStagedJob,
  readStageTemplate,
  saveStageTemplate,
  setJobTeam,
  withStageIds,
} from '../jobs/index.js';
import { readHiringReport } from './hiring-report.js';
import { readProgress } from './progress.js';
import { readStageBoard } from './stage-board.js';
import { trackersOf } from './tracker.js';

async function readSetup(context: Context, { companyId }: Employer, id: string): Promise<JobSetup> {
  const { stages, setupVersion } = await readStagedJob(context, id);
  const counts = await context.db
    .selectFrom('applications')
    .select((eb) => ['stageId', eb.fn.countAll<number>().as('count')])
    .where('jobId', '=', id)
    .where('withdrawnAt', 'is', null)
    .groupBy('stageId')
    .execute();
  return {
    stages,
    counts: Object.fromEntries(
      stages.map((stage) => [stage.id, counts.find(({ stageId }) => stageId === stage.id)?.count ?? 0]),
    ),
    members: await readJobTeam(context, companyId, id),
    colleagues: (await membersOf(context, companyId)).map(({ userId, name, isAdmin }) => ({
      userId,
      name,
      isAdmin,
    })),
    version: setupVersion,
  };
}

export const pipelineHandlers: Handlers<keyof typeof pipelineCalls> = {
  async getJobSetup({ context, input, caller }) {
    await readOwnSummary(context, caller, input.id);
    return readSetup(context, caller, input.id);
  },

  async setJobTeam({ context, input, caller }) {
    await setJobTeam(context, caller, input);
    const { members, version } = await readSetup(context, caller, input.id);
    return { members, version };
  },

  async setJobStages({ context, input, caller }) {
    await setStages(context, caller, input);
    const { stages, setupVersion } = await readStagedJob(context, input.id);
    return { stages, version: setupVersion };
  },

  getStageTemplate: async ({ context, caller }) => ({
    stages: await readStageTemplate(context, caller.companyId),
  }),

  async saveStageTemplate({ context, input, caller }) {
    const stages = withStageIds(input.stages);
    await saveStageTemplate(context, caller.companyId, stages);
    return { stages };
  },

  moveApplicants: async ({ context, input, caller }) => ({
    decision: await moveToStage(context, caller, input),
  }),
  setRejectionReason: async ({ context, input, caller }) => ({
    application: await setRejectionReason(context, caller, input),
  }),
  getStageBoard: async ({ context, input, caller }) => ({
    columns: await readStageBoard(aside(context), caller, input),
  }),
  getProgress: ({ context, input, caller }) => readProgress(context, caller, input.id),
  getTracker: async ({ context, input, caller }) => ({
    tracker: only(await trackersOf(context, caller, [input.id])),
  }),
  getHiringReport: ({ context, input, caller }) => readHiringReport(aside(context), caller, input),
};
