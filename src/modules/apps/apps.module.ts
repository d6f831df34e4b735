import { Module } from '@nestjs/common';
import { AppsController } from './apps.controller';
import { AppsResolver } from './apps.resolver';
import { AppsService } from './apps.service';

@Module({ controllers: [AppsController], providers: [AppsService, AppsResolver] })
export class AppsModule {}
