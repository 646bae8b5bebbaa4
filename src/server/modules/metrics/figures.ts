import { performance } from 'node:perf_hooks';
import { type Context, timestamp } from '../../context.js';
import { countWaiting } from '../operator/waiting.js';
import { type Metric, single } from './exposition.js';

export function processFigures(): Metric[] {
  const [cpu, memory] = [process.cpuUsage(), process.memoryUsage()];
  return [
    single('process_cpu_seconds_total', 'User and system time.', (cpu.user + cpu.system) / 1e6),
    single('process_resident_memory_bytes', 'Resident memory.', memory.rss),
    single('process_start_time_seconds', 'When the process started.', performance.timeOrigin / 1000),
    single('nodejs_heap_size_used_bytes', 'Heap in use.', memory.heapUsed),
    single(
      'nodejs_eventloop_active_seconds_total',
      'Time in which the event loop was busy.',
      performance.eventLoopUtilization().active / 1000,
    ),
  ];
}

/** These are the installation's, so every process gives the same. */
export async function storedFigures(context: Context): Promise<Metric[]> {
  const now = timestamp(context);
  const kinds = await context.db
    .selectFrom('outbox')
    .select(({ fn }) => {
      const live = fn.countAll<number>().filterWhere('failedAt', 'is', null);
      return [
        'kind',
        live.filterWhere('lastError', 'is', null).filterWhere('runAt', '<=', now).as('due'),
        live.filterWhere('lastError', 'is', null).filterWhere('runAt', '>', now).as('scheduled'),
        live.filterWhere('lastError', 'is not', null).as('retrying'),
        fn.count<number>('failedAt').as('failed'),
      ];
    })
    .groupBy('kind')
    .execute();
  const { reports, approvals, failedWebhooks } = await countWaiting(context);
  return [
    {
      name: 'farhire_outbox_tasks',
      type: 'gauge',
      help: 'Mail and other background work.',
      samples: kinds.flatMap(({ kind, ...states }) =>
        Object.entries(states).map(([state, value]) => ({ labels: { kind, state }, value })),
      ),
    },
    single('farhire_failed_webhooks', 'Webhook deliveries that were given up.', failedWebhooks),
    single('farhire_open_reports', 'Reports that wait for an operator.', reports),
    single('farhire_pending_approvals', 'Companies that wait for an operator.', approvals),
  ];
}
