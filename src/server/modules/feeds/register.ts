import type { FastifyInstance } from 'fastify';
import type { Context } from '../../context.js';

export const registerFeeds: (app: FastifyInstance, context: Context) => Promise<void> | void = () =>
  undefined;
