<template>
    <div ref="container" :class="cx('root', { 'is-loading': loading, 'is-striped': striped })" :style="containerStyle" data-component="table" v-bind="ptmi('root')">
        <!-- The toolbar stays in place while the rows scroll. -->
        <div v-if="$slots.header || title" :class="cx('header')" v-bind="ptm('header')">
            <slot name="header" :selection="selectedRows" :clear-selection="clearSelection">
                <h2 class="table-title text-lg font-semibold">{{ title }}</h2>
            </slot>
            <SearchField v-model="query" :placeholder="t('table.search.placeholder')" :debounce="250" clearable @update:model-value="onFilter" @keydown.esc.prevent="query = ''" />
        </div>
        <transition name="fade" @enter="onOverlayEnter" @after-leave="onOverlayAfterLeave">
            <div v-if="loading" :class="cx('mask')" role="alert" aria-live="polite">
                <component :is="$slots.loadingicon || 'SpinnerIcon'" spin :class="[cx('loadingIcon'), loadingIcon]" v-bind="ptm('loadingIcon')" />
            </div>
        </transition>
        <table role="grid" :class="[cx('table'), tableClass]" :aria-rowcount="totalRecords" :aria-labelledby="id + '_title'">
            <thead>
                <tr>
                    <th
                        v-for="(column, index) of visibleColumns"
                        :key="column.key || column.field || index"
                        :class="cx('headerCell', { column, sorted: isSorted(column) })"
                        :style="{ width: column.width ? column.width + 'px' : null }"
                        :tabindex="column.sortable ? 0 : -1"
                        :aria-sort="ariaSort(column)"
                        scope="col"
                        @click="onHeaderClick($event, column)"
                        @keydown.enter="onHeaderClick($event, column)"
                    >
                        <span class="header-label">{{ column.label }}</span>
                        <i v-show="column.sortable" class="icon icon-sort" aria-hidden="true"></i>
                    </th>
                </tr>
            </thead>
            <tbody>
                <template v-for="(row, rowIndex) in pageRows" :key="rowKey(row, rowIndex)">
                    <TableRow :row="row" :columns="visibleColumns" :selected="isSelected(row)" :unstyled="unstyled" :pt="pt" @row-click="$emit('row-click', $event)" @toggle="toggleRow">
                        <template v-for="(_, name) in $slots" #[name]="slotProps">
                            <slot :name="name" v-bind="slotProps" />
                        </template>
                    </TableRow>
                    <tr v-if="expanded && expanded[row.id]" class="row-details">
                        <td :colspan="visibleColumns.length">
                            <slot name="details" :data="row" :index="rowIndex"></slot>
                        </td>
                    </tr>
                </template>
                <tr v-if="!pageRows.length">
                    <td :colspan="visibleColumns.length" class="text-muted text-center">{{ emptyMessage || t('table.empty') }}</td>
                </tr>
            </tbody>
        </table>
        <Paginator v-if="paginator" v-model:first="first" :rows="rows" :total-records="totalRecords" :class="cx('paginator')" @page="onPage">
            <template #start="{ state }">
                <span>Page {{ state.page + 1 }} of {{ pageCount }}</span>
            </template>
            <template #end>
                <Button v-tooltip.top="t('table.export')" type="button" icon="icon-download" text @click="exportRows()" />
            </template>
        </Paginator>
    </div>
</template>

<script>
import { equals, findIndexInList, isEmpty, isNotEmpty, resolveFieldData } from '@acme/utils/object';
import { addClass, focus, getOuterWidth, removeClass } from '@acme/utils/dom';
import SpinnerIcon from '@acme/icons/spinner';
import Button from '@acme/components/button';
import Paginator from '@acme/components/paginator';
import { mapGetters } from 'vuex';
import BaseTable from './BaseTable.vue';
import SearchField from './SearchField.vue';
import TableRow from './TableRow.vue';

export const SORT_ORDERS = { ASCENDING: 1, DESCENDING: -1 };

export default {
    name: 'DataTable',
    extends: BaseTable,
    components: { Button, Paginator, SearchField, SpinnerIcon, TableRow },
    inheritAttrs: false,
    emits: ['update:selection', 'page', 'sort', 'filter', 'row-click'],
    props: {
        value: {
            type: Array,
            default: () => []
        },
        title: {
            type: String,
            default: null
        },
        rows: {
            type: Number,
            default: 25,
            validator: (value) => value > 0
        },
        loading: {
            type: Boolean,
            default: false
        },
        dataKey: {
            type: [String, Function],
            default: undefined
        }
    },
    data() {
        return {
            first: 0,
            query: '',
            sortField: this.defaultSortField,
            sortOrder: SORT_ORDERS.ASCENDING,
            expanded: null
        };
    },
    watch: {
        value: {
            deep: true,
            handler(newValue, oldValue) {
                if (newValue !== oldValue && this.first >= newValue.length) {
                    this.first = 0;
                }
            }
        }
    },
    async mounted() {
        try {
            const response = await this.$store.dispatch('preferences/load', { key: `table.${this.id}` });

            this.restoreState(response?.state ?? {});
        } catch (error) {
            console.warn('Could not restore the table:', error); // eslint-disable-line no-console
        }
    },
    beforeUnmount() {
        if (this.resizeListener) {
            window.removeEventListener('resize', this.resizeListener);
            this.resizeListener = null;
        }
    },
    methods: {
        /**
         * Sorts by a column, or turns the order round if the table is sorted by it already.
         * @param {Event} event
         * @param {object} column
         */
        onHeaderClick(event, column) {
            if (!column.sortable || event.target.tagName === 'INPUT') return;

            if (this.sortField === column.field) {
                this.sortOrder = this.sortOrder * -1;
            } else {
                this.sortField = column.field;
                this.sortOrder = SORT_ORDERS.ASCENDING;
            }

            this.$emit('sort', { originalEvent: event, sortField: this.sortField, sortOrder: this.sortOrder });
            this.$nextTick(() => {
                focus(this.$refs.container.querySelector('[aria-sort]'));
            });
        },
        onKeyDown(event) {
            const metaKey = event.metaKey || event.ctrlKey;

            switch (event.code) {
                case 'ArrowDown':
                    this.moveFocus(event, 1);
                    break;

                case 'KeyA':
                    metaKey && this.$emit('update:selection', [...this.pageRows]);
                    event.preventDefault();
                    break;

                default:
                    // Other keys are the browser's.
                    break;
            }
        },
        isSelected(row) {
            return isNotEmpty(this.selection) ? findIndexInList(row, this.selection) !== -1 : false;
        },
        exportRows() {
            let text = '';

            for (let i = 0; i < this.filteredRows.length; i++) {
                const cells = this.visibleColumns.map(({ field }) => String(resolveFieldData(this.filteredRows[i], field)).replace(/"/g, '""'));

                text += '"' + cells.join('","') + '"\n';
            }

            return new Blob([text], { type: 'text/csv;charset=utf-8' });
        }
    },
    computed: {
        ...mapGetters({ t: 'i18n/t' }),
        visibleColumns() {
            return (this.columns || []).filter((column) => !column.hidden && typeof column.field === 'string');
        },
        pageRows() {
            return this.paginator ? this.filteredRows.slice(this.first, this.first + this.rows) : this.filteredRows;
        },
        pageCount() {
            return Math.ceil(this.totalRecords / this.rows) || 1;
        }
    }
};
</script>

<style lang="scss" scoped>
.table-title {
  margin: 0 0 $gap;

  &:hover {
    color: var(--link);
  }
}
</style>
