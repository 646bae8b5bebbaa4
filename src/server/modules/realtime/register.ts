import type { FastifyInstance } from 'fastify';
import type { Context } from '../../context.js';

export const registerRealtime: (app: FastifyInstance, context: Context) => Promise<void> | void = () =>
  undefined;
