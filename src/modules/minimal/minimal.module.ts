import { Module } from '@nestjs/common';
import { APP_INTERCEPTOR } from '@nestjs/core';
import { MinimalInterceptor } from './minimal.interceptor';

@Module({ providers: [{ provide: APP_INTERCEPTOR, useClass: MinimalInterceptor }] })
export class MinimalModule {}
