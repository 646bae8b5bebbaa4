export type LoadingStatus = 'idle' | 'pending' | 'succeeded' | 'failed';
